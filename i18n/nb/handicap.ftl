handicap-title = Forsprang
handicap-for-nobody = Uten forsprang
handicap-for = Til { $name }
handicap-for-friend = Til vennen din
handicap-no-marks = Ingen ekstra brikker
handicap-marks = { $count ->
    [one] 1 ekstra brikke
   *[other] { $count } ekstra brikker
}
handicap-help = Tips og trusler
handicap-line-marks = De ekstra brikkene står på brettet fra start. Partiet teller ikke for ratingen.
handicap-line-help = Bare denne spilleren får tips og ser truslene. Partiet teller ikke for ratingen.
handicap-line-both = Bare denne spilleren får ekstra brikker og tips, og ser truslene. Partiet teller ikke for ratingen.

handicap-given = Forsprang til { $name }: { $gift }
handicap-gift-help = tips og trusler
handicap-gift-both = { $marks }, tips og trusler
handicap-help-is-for = Bare { $name } får tips i dette partiet.
handicap-marks-in-play = De ekstra brikkene er i spill, så dere kan ikke bytte side før neste parti.
handicap-loss = hvem som har forsprang

handicap-other-game = Bare fem på rad kan spilles med forsprang.
handicap-no-such-player = Forspranget må gå til spiller 1 eller spiller 2.
handicap-gives-nothing = Et forsprang må ha ekstra brikker eller tips.
handicap-too-many-marks = Et forsprang har fra 0 til { $most } ekstra brikker.
handicap-small-board = Ekstra brikker trenger et brett med minst { $side } ruter per side.
handicap-short-row = Ekstra brikker passer bare når dere spiller minst { $length } på rad.
handicap-opening-rule = Ekstra brikker kan ikke brukes sammen med en åpningsregel.
handicap-other-marks = Brikkene ved start stemmer ikke med forspranget.
handicap-old-version = En fil med forsprang må ha versjon { $version }.
