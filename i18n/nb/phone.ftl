phone-seat = Telefon eller nettbrett
phone-seat-line = Blir med ved å skanne en kode
phone-invite = Spill med telefoner
phone-invite-line = Hjemme. Alle skanner hver sin kode, og ingen må installere noe.
phone-waiting = Venter på telefonene
