phone-seat = Telefon eller nettbrett
phone-seat-line = Blir med ved å skanna ein kode
phone-invite = Spel med telefonar
phone-invite-line = Heime. Alle skannar kvar sin kode, og ingen må installera noko.
phone-waiting = Ventar på telefonane
