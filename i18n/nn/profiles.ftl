## Profilskjemaet

people-letters = Aa
people-simple-view = Enkel vising
people-simple-view-detail = Utan koordinatar, trekkliste og felt for å skriva trekk
people-full-view = Full vising
people-full-view-detail = Med koordinatar, trekkliste og felt for å skriva trekk

## Biletet i ein profil

picture-own = Ditt eige bilete
picture-choose = Vel eit bilete …
picture-choose-detail = Ei PNG- eller JPEG-fil. Du kan også dra henne hit.
picture-title = Vel eit bilete
picture-file-type = Bilete (PNG og JPEG)
picture-reading = Hentar biletet …
picture-missing = Fann ikkje «{ $name }».
picture-unreadable = Kunne ikkje lesa «{ $name }»: { $detail }
picture-folder = «{ $name }» er ei mappe. Vel eitt av bileta i henne.
picture-empty = «{ $name }» er ei tom fil.
picture-too-many-bytes = «{ $name }» er for stor. Eit bilete kan vera på opptil { $limit } MB.
picture-too-many-pixels = «{ $name }» har { $width } × { $height } pikslar. Eit bilete kan ha opptil { $limit } millionar.
picture-other-format = «{ $name }» er i formatet { $format }. Lagra biletet som JPEG eller PNG, og vel den nye fila.
picture-none = «{ $name }» er ikkje eit PNG- eller JPEG-bilete.
picture-damaged = Biletet «{ $name }» er skadd, eller noko av det manglar.

## Praten

chat-send = Send
chat-off = Praten er slått av, så ingenting blir sendt.
