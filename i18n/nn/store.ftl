## Når lageret med parti sviktar

store-fault = Partia dine kan ikkje lagrast no
store-play-on = Du kan spela vidare. Programmet prøver igjen, og spør deg før det blir lukka.
store-refused = Det gjekk ikkje
store-locked = Eit anna program held fila games.sqlite låst.
store-damaged = Fila games.sqlite i datamappa til programmet er skadd.
store-too-new = Fila games.sqlite er frå ein nyare Bondesjakk (versjon { $version } av fila). Oppdater programmet for å bruka henne.
store-read-only = Det går ikkje å skriva til fila games.sqlite eller mappa ho ligg i.
store-no-such-game = Det partiet finst ikkje lenger.
store-was-damaged = Fila med partia dine var skadd eller borte
store-restored = Tryggleikskopien frå { $date } er teken i bruk. Det som vart spela seinare, kan mangla.
store-begun-anew = Det fanst ingen tryggleikskopi, så det er laga ei ny fil.
store-set-aside = Den skadde fila ligg som { $file }
store-not-migrated = Klarte ikkje å lesa ei fil frå ein tidlegare Bondesjakk
store-left-in-place = Ho får liggja som ho er: { $file }
