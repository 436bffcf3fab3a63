## Når lageret med partier svikter

store-fault = Partiene dine kan ikke lagres nå
store-play-on = Du kan spille videre. Programmet prøver igjen, og spør deg før det lukkes.
store-refused = Det gikk ikke
store-locked = Et annet program holder filen games.sqlite låst.
store-damaged = Filen games.sqlite i datamappen til programmet er skadet.
store-too-new = Filen games.sqlite er fra en nyere Bondesjakk (versjon { $version } av filen). Oppdater programmet for å bruke den.
store-read-only = Det går ikke å skrive til filen games.sqlite eller mappen den ligger i.
store-no-such-game = Det partiet finnes ikke lenger.
store-was-damaged = Filen med partiene dine var skadet eller borte
store-restored = Sikkerhetskopien fra { $date } er tatt i bruk. Det som ble spilt senere, kan mangle.
store-begun-anew = Det fantes ingen sikkerhetskopi, så det er laget en ny fil.
store-set-aside = Den skadede filen ligger som { $file }
store-not-migrated = En fil fra en tidligere Bondesjakk kunne ikke leses
store-left-in-place = Den får ligge som den er: { $file }
