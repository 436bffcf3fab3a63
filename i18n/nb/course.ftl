## Kurset

chapter-rows = Rader og firere
chapter-threes = Treere
chapter-forks = To trusler på én gang
chapter-rules = Andre regler
chapter-renju = Forbudte trekk i renju
topic-gap-title = Fyll hullet
topic-gap = Fire brikker med et hull imellom er også ett trekk fra fem. Finn hullet, og vinn.
topic-stop-split-four-title = Firer med hull
topic-stop-split-four = Motstanderen har en firer med hull i. Ta hullet før motstanderen gjør det.
topic-win-first-title = Vinn i stedet for å blokkere
topic-win-first = Dere har hver deres firer, men det er din tur. Du trenger ikke blokkere. Vinn!
topic-make-four-title = Lag en firer
topic-make-four = En firer må stoppes, så det er du som bestemmer. Gjør treeren din til en firer.
topic-make-three-title = Lag en åpen treer
topic-make-three = Tre på rad med plass i begge ender er en åpen treer, og den må stoppes. Lag en slik treer.
topic-split-three-title = Treer med hull
topic-split-three = En treer med hull er like sterk. Fyll hullet, så får du en åpen firer og kan vinne.
topic-stop-split-three-title = Stopp en treer med hull
topic-stop-split-three = Denne treeren er lett å overse. Stopp den i hullet eller i en av endene.
topic-race-title = Hvem kommer først?
topic-race = Dere har hver deres åpne treer, men det er din tur. Angrip, så kommer du først.
topic-room-title = Plass til å vokse
topic-room = Du har to treere, men bare én har plass til å bli en åpen firer. Finn den, og vinn.
topic-two-fours-title = To firere
topic-two-fours = Motstanderen kan bare stoppe én firer om gangen. Finn ruten der de to radene dine møtes, og vinn.
topic-four-three-title = Firer og treer
topic-four-three = Lag en firer og en åpen treer med ett trekk. Fireren må stoppes, og da vinner du med treeren.
topic-stop-fork-title = Stopp en dobbel trussel
topic-stop-fork = Motstanderen er i ferd med å lage to trusler med ett trekk. Ødelegg planen mens det er tid.
topic-counter-title = Stopp og slå tilbake
topic-counter = Et forsvar kan også være et angrep. Stopp fireren, se hva som skjer med raden din, og vinn.
topic-exact-title = Nøyaktig fem
topic-exact = Med regelen «nøyaktig» vinner du ikke med seks på rad. Lag nøyaktig fem.
topic-caro-title = Caro
topic-caro = I caro vinner du ikke med fem som er stengt i begge ender. Lag fem med en åpen ende.
topic-overline-title = Seks er forbudt
topic-overline = I renju har ikke den som begynner, lov til å lage seks på rad. Skiltet viser hvor. Vinn med nøyaktig fem.
topic-double-four-title = To firere er forbudt
topic-double-four = Den som begynner, har ikke lov til å lage to firere med ett trekk. La den ruten være, og vinn på en annen måte.
topic-double-three-title = To treere er forbudt
topic-double-three = Den som begynner, har ikke lov til å lage to åpne treere med ett trekk. En firer og en treer er lov. Vinn med det.
topic-five-beats-foul-title = Fem er alltid lov
topic-five-beats-foul = Et trekk som gir nøyaktig fem, vinner uansett hva annet det lager. Finn det.
topic-trap-title = Fellen
topic-trap = Nå er det motstanderen som har forbudte ruter. Lag en firer som bare kan stoppes på en av dem, og vinn.

## Lister og oppgaver

learn-daily = Dagens oppgave
learn-again = Et nytt forsøk
learn-defend = Forsvar deg
puzzle-place = Oppgave { $number } av { $all }
puzzle-task-in-time = Du spiller { $mark }. { $moves ->
    [one] Vinn med neste trekk.
    *[other] Vinn på { $moves } trekk, uansett hva motstanderen gjør.
    }
puzzle-task-defend = Du spiller { $mark }. Motstanderen er i ferd med å vinne. Stopp det.

## Hva som er galt med et trekk

mistake-allows-five = Da får motstanderen fem på rad med { $square }.
mistake-allows-win = Da spiller motstanderen { $square } og kan ikke stoppes.
mistake-stopped = Det stopper angrepet ditt.
mistake-five-follows = Da får motstanderen fem på rad.
mistake-win-follows = Da kan ikke motstanderen stoppes.
mistake-block-follows = Da stopper motstanderen angrepet ditt.
mistake-no-threat = Det trekket truer ingenting, så motstanderen rekker å forsvare seg.
mistake-missed-five = Det finnes et trekk som vinner med en gang.
mistake-slow = Det vinner også, men det finnes en raskere vei.
mistake-no-four = Det blir ikke en firer.
mistake-no-three = Det blir ikke en åpen treer.

## Hvorfor et tips er godt

purpose-wins = Da vinner du.
purpose-stops-four = Da vinner ikke motstanderen i neste trekk.
purpose-two-ways = Da kan du vinne på to ruter, og bare én kan stoppes.
purpose-two-threats = Da lager du to trusler på én gang.
purpose-makes-four = Da truer du med å vinne i neste trekk, så motstanderen må stoppe deg.
purpose-stops-three = Da stopper du den åpne raden til motstanderen før det er for sent.
purpose-makes-three = Da lager du en åpen rad som motstanderen må svare på.
purpose-stops-fork = Da tar du ruten der motstanderen kunne lage to trusler.
purpose-builds = Det truer ingenting ennå, men gir deg best sjanser senere.
purpose-opening = Det passer deg best med denne åpningsregelen.
purpose-start = Derfra ser veien over best ut.
purpose-home = Da får du en frosk i mål.
purpose-swap = Da bytter du plass med en motstander på veien.
purpose-leap = Da hopper du bukk over en annen frosk på veien.
purpose-onward = Da står froskene dine best til for å nå målet.
purpose-wait = Ingen skritt hjelper deg nå.

## I en leksjon

lesson-number = Leksjon { $number }
lesson-place = Stilling { $number } av { $all }
lesson-stars = { $count ->
    [one] { $count } stjerne
    *[other] { $count } stjerner
    }
lesson-watch = Se her!
lesson-try-it = Nå kan du prøve!
lesson-my-turn = Min tur!
lesson-show-me = Vis meg igjen
lesson-map = Kart
lesson-skip = Hopp over
lesson-wrong = Ikke helt. Prøv igjen!
lesson-go-on = Ja! Fortsett!
lesson-finished = Du klarte det!
lesson-more-stars = Godt jobbet!
lesson-next = Neste leksjon
lesson-again = Om igjen
goal-win = { $moves ->
    [one] Lag fem på rad!
    *[other] Vinn på { $moves } trekk!
    }
goal-defend = Stopp motstanderen!
goal-four = Lag en firer!
goal-three = Lag en åpen treer!
cheer-first = Hurra!
cheer-second = Supert!
cheer-third = Kjempebra!

## Filmen i en leksjon, for skjermlesere

idea-marks = { $mark } har { $squares }.
idea-frame = Se på { $squares }.
idea-plays = { $mark } spiller { $square }.
idea-wins = { $mark } spiller { $square } og har fem på rad.
idea-threat = { $mark } truer med å vinne med { $squares }.
idea-vain = { $square } ser bra ut, men vinner ikke.
idea-forbidden = { $mark } har ikke lov til å spille { $square }.

## Kartet

map-finish = Mål
map-stars = { $earned } av { $all } stjerner
map-daily-solved = Dagens oppgave er løst
map-win-in = Vinn på { $moves }

## Dager og rosetter

days-played = { $days ->
    [one] Du har spilt { $days } dag
    *[other] Du har spilt { $days } dager
    }
badge-new = En ny rosett!
badge-earned = { $name }: Den er din!
badge-first-lesson = Første leksjon
badge-first-lesson-how = Få tre stjerner i en leksjon.
badge-first-win = Første seier
badge-first-win-how = Vinn mot ett av dyrene.
badge-chapter = Et helt kapittel
badge-chapter-how = Få alle stjernene i et kapittel.
badge-puzzles = Nøtteknekker
badge-puzzles-how = Løs { $count } oppgaver.
badge-week = En hel uke
badge-month = En hel måned
badge-days-how = Spill { $days } dager, når du vil.
badge-course = Hele stien
badge-course-how = Få alle stjernene på kartet.
badge-farm = Best på gården
badge-farm-how = Vinn mot alle de åtte dyrene.
