handicap-title = Forsprang
handicap-for-nobody = Utan forsprang
handicap-for = Til { $name }
handicap-for-friend = Til venen din
handicap-no-marks = Ingen ekstra brikker
handicap-marks = { $count ->
    [one] 1 ekstra brikke
   *[other] { $count } ekstra brikker
}
handicap-help = Tips og truslar
handicap-line-marks = Dei ekstra brikkene står på brettet frå start. Partiet tel ikkje for ratinga.
handicap-line-help = Berre denne spelaren får tips og ser truslane. Partiet tel ikkje for ratinga.
handicap-line-both = Berre denne spelaren får ekstra brikker og tips, og ser truslane. Partiet tel ikkje for ratinga.

handicap-given = Forsprang til { $name }: { $gift }
handicap-gift-help = tips og truslar
handicap-gift-both = { $marks }, tips og truslar
handicap-help-is-for = Berre { $name } får tips i dette partiet.
handicap-marks-in-play = Dei ekstra brikkene er i spel, så de kan ikkje byta side før neste parti.
handicap-loss = kven som har forsprang

handicap-other-game = Berre fem på rad kan spelast med forsprang.
handicap-no-such-player = Forspranget må gå til spelar 1 eller spelar 2.
handicap-gives-nothing = Eit forsprang må ha ekstra brikker eller tips.
handicap-too-many-marks = Eit forsprang har frå 0 til { $most } ekstra brikker.
handicap-small-board = Ekstra brikker treng eit brett med minst { $side } ruter per side.
handicap-short-row = Ekstra brikker passar berre når de spelar minst { $length } på rad.
handicap-opening-rule = Ekstra brikker kan ikkje brukast saman med ein opningsregel.
handicap-other-marks = Brikkene ved start stemmer ikkje med forspranget.
handicap-old-version = Ei fil med forsprang må ha versjon { $version }.
