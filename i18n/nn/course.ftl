## Kurset

chapter-rows = Rader og firarar
chapter-threes = Trearar
chapter-forks = To truslar på ein gong
chapter-rules = Andre reglar
chapter-renju = Forbodne trekk i renju
topic-gap-title = Fyll holet
topic-gap = Fire brikker med eit hol imellom er også eitt trekk frå fem. Finn holet, og vinn.
topic-stop-split-four-title = Firar med hol
topic-stop-split-four = Motstandaren har ein firar med hol i. Ta holet før motstandaren gjer det.
topic-win-first-title = Vinn i staden for å blokkera
topic-win-first = De har kvar dykkar firar, men det er din tur. Du treng ikkje blokkera. Vinn!
topic-make-four-title = Lag ein firar
topic-make-four = Ein firar må stoppast, så det er du som bestemmer. Gjer trearen din til ein firar.
topic-make-three-title = Lag ein open trear
topic-make-three = Tre på rad med plass i begge endar er ein open trear, og han må stoppast. Lag ein slik trear.
topic-split-three-title = Trear med hol
topic-split-three = Ein trear med hol er like sterk. Fyll holet, så får du ein open firar og kan vinna.
topic-stop-split-three-title = Stopp ein trear med hol
topic-stop-split-three = Denne trearen er lett å oversjå. Stopp han i holet eller i ein av endane.
topic-race-title = Kven kjem først?
topic-race = De har kvar dykkar opne trear, men det er din tur. Gå til åtak, så kjem du først.
topic-room-title = Plass til å veksa
topic-room = Du har to trearar, men berre éin har plass til å bli ein open firar. Finn han, og vinn.
topic-two-fours-title = To firarar
topic-two-fours = Motstandaren kan berre stoppa éin firar om gongen. Finn ruta der dei to radene dine møtest, og vinn.
topic-four-three-title = Firar og trear
topic-four-three = Lag ein firar og ein open trear med eitt trekk. Firaren må stoppast, og då vinn du med trearen.
topic-stop-fork-title = Stopp ein dobbel trussel
topic-stop-fork = Motstandaren er i ferd med å laga to truslar med eitt trekk. Øydelegg planen medan det er tid.
topic-counter-title = Stopp og slå tilbake
topic-counter = Eit forsvar kan også vera eit åtak. Stopp firaren, sjå kva som skjer med rada di, og vinn.
topic-exact-title = Nøyaktig fem
topic-exact = Med regelen «nøyaktig» vinn du ikkje med seks på rad. Lag nøyaktig fem.
topic-caro-title = Caro
topic-caro = I caro vinn du ikkje med fem som er stengde i begge endar. Lag fem med ein open ende.
topic-overline-title = Seks er forbode
topic-overline = I renju har ikkje den som byrjar, lov til å laga seks på rad. Skiltet viser kvar. Vinn med nøyaktig fem.
topic-double-four-title = To firarar er forbode
topic-double-four = Den som byrjar, har ikkje lov til å laga to firarar med eitt trekk. La den ruta vera, og vinn på ein annan måte.
topic-double-three-title = To trearar er forbode
topic-double-three = Den som byrjar, har ikkje lov til å laga to opne trearar med eitt trekk. Ein firar og ein trear er lov. Vinn med det.
topic-five-beats-foul-title = Fem er alltid lov
topic-five-beats-foul = Eit trekk som gjev nøyaktig fem, vinn same kva anna det lagar. Finn det.
topic-trap-title = Fella
topic-trap = No er det motstandaren som har forbodne ruter. Lag ein firar som berre kan stoppast på ei av dei, og vinn.

## Lister og oppgåver

learn-daily = Oppgåva i dag
learn-again = Eit nytt forsøk
learn-defend = Forsvar deg
puzzle-place = Oppgåve { $number } av { $all }
puzzle-task-in-time = Du spelar { $mark }. { $moves ->
    [one] Vinn med neste trekk.
    *[other] Vinn på { $moves } trekk, same kva motstandaren gjer.
    }
puzzle-task-defend = Du spelar { $mark }. Motstandaren er i ferd med å vinna. Stopp det.

## Kva som er gale med eit trekk

mistake-allows-five = Då får motstandaren fem på rad med { $square }.
mistake-allows-win = Då spelar motstandaren { $square } og kan ikkje stoppast.
mistake-stopped = Det stoppar åtaket ditt.
mistake-five-follows = Då får motstandaren fem på rad.
mistake-win-follows = Då kan ikkje motstandaren stoppast.
mistake-block-follows = Då stoppar motstandaren åtaket ditt.
mistake-no-threat = Det trekket trugar ingenting, så motstandaren rekk å forsvara seg.
mistake-missed-five = Det finst eit trekk som vinn med ein gong.
mistake-slow = Det vinn også, men det finst ein snøggare veg.
mistake-no-four = Det blir ikkje ein firar.
mistake-no-three = Det blir ikkje ein open trear.

## Kvifor eit tips er godt

purpose-wins = Då vinn du.
purpose-stops-four = Då vinn ikkje motstandaren i neste trekk.
purpose-two-ways = Då kan du vinna på to ruter, og berre éi kan stoppast.
purpose-two-threats = Då lagar du to truslar på ein gong.
purpose-makes-four = Då trugar du med å vinna i neste trekk, så motstandaren må stoppa deg.
purpose-stops-three = Då stoppar du den opne rada til motstandaren før det er for seint.
purpose-makes-three = Då lagar du ei open rad som motstandaren må svara på.
purpose-stops-fork = Då tek du ruta der motstandaren kunne laga to truslar.
purpose-builds = Det trugar ingenting enno, men gjev deg best sjansar seinare.
purpose-opening = Det passar deg best med denne opningsregelen.
purpose-start = Derifrå ser vegen over best ut.
purpose-home = Då får du ein frosk i mål.
purpose-swap = Då byter du plass med ein motstandar på vegen.
purpose-leap = Då hoppar du bukk over ein annan frosk på vegen.
purpose-onward = Då står froskane dine best til for å nå målet.
purpose-wait = Ingen steg hjelper deg no.

## I ein leksjon

lesson-number = Leksjon { $number }
lesson-place = Stilling { $number } av { $all }
lesson-stars = { $count ->
    [one] { $count } stjerne
    *[other] { $count } stjerner
    }
lesson-watch = Sjå her!
lesson-try-it = No kan du prøva!
lesson-my-turn = Min tur!
lesson-show-me = Vis meg igjen
lesson-map = Kart
lesson-skip = Hopp over
lesson-wrong = Ikkje heilt. Prøv igjen!
lesson-go-on = Ja! Hald fram!
lesson-finished = Du klarte det!
lesson-more-stars = Godt jobba!
lesson-next = Neste leksjon
lesson-again = Om igjen
goal-win = { $moves ->
    [one] Lag fem på rad!
    *[other] Vinn på { $moves } trekk!
    }
goal-defend = Stopp motstandaren!
goal-four = Lag ein firar!
goal-three = Lag ein open trear!
cheer-first = Hurra!
cheer-second = Supert!
cheer-third = Kjempebra!

## Filmen i ein leksjon, for skjermlesarar

idea-marks = { $mark } har { $squares }.
idea-frame = Sjå på { $squares }.
idea-plays = { $mark } spelar { $square }.
idea-wins = { $mark } spelar { $square } og har fem på rad.
idea-threat = { $mark } trugar med å vinna med { $squares }.
idea-vain = { $square } ser bra ut, men vinn ikkje.
idea-forbidden = { $mark } har ikkje lov til å spela { $square }.

## Kartet

map-finish = Mål
map-stars = { $earned } av { $all } stjerner
map-daily-solved = Oppgåva i dag er løyst
map-win-in = Vinn på { $moves }

## Dagar og rosettar

days-played = { $days ->
    [one] Du har spela { $days } dag
    *[other] Du har spela { $days } dagar
    }
badge-new = Ein ny rosett!
badge-earned = { $name }: Han er din!
badge-first-lesson = Første leksjon
badge-first-lesson-how = Få tre stjerner i ein leksjon.
badge-first-win = Første siger
badge-first-win-how = Vinn mot eitt av dyra.
badge-chapter = Eit heilt kapittel
badge-chapter-how = Få alle stjernene i eit kapittel.
badge-puzzles = Nøtteknekkar
badge-puzzles-how = Løys { $count } oppgåver.
badge-week = Ei heil veke
badge-month = Ein heil månad
badge-days-how = Spel { $days } dagar, når du vil.
badge-course = Heile stien
badge-course-how = Få alle stjernene på kartet.
badge-farm = Best på garden
badge-farm-how = Vinn mot alle dei åtte dyra.
