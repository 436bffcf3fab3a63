## Profilskjemaet

people-letters = Aa
people-simple-view = Enkel visning
people-simple-view-detail = Uten koordinater, trekkliste og felt for å skrive trekk
people-full-view = Full visning
people-full-view-detail = Med koordinater, trekkliste og felt for å skrive trekk

## Bildet i en profil

picture-own = Ditt eget bilde
picture-choose = Velg et bilde …
picture-choose-detail = En PNG- eller JPEG-fil. Du kan også dra den hit.
picture-title = Velg et bilde
picture-file-type = Bilder (PNG og JPEG)
picture-reading = Henter bildet …
picture-missing = Fant ikke «{ $name }».
picture-unreadable = Kunne ikke lese «{ $name }»: { $detail }
picture-folder = «{ $name }» er en mappe. Velg ett av bildene i den.
picture-empty = «{ $name }» er en tom fil.
picture-too-many-bytes = «{ $name }» er for stor. Et bilde kan være på opptil { $limit } MB.
picture-too-many-pixels = «{ $name }» har { $width } × { $height } piksler. Et bilde kan ha opptil { $limit } millioner.
picture-other-format = «{ $name }» er i formatet { $format }. Lagre bildet som JPEG eller PNG, og velg den nye filen.
picture-none = «{ $name }» er ikke et PNG- eller JPEG-bilde.
picture-damaged = Bildet «{ $name }» er skadet, eller noe av det mangler.

## Praten

chat-send = Send
chat-off = Praten er slått av, så ingenting blir sendt.
