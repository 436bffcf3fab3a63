## The beginner's review

simple-question = Kan du stoppa rada?
simple-watch-three = Sjå opp for trearen!
simple-watch-four = Sjå opp for firaren!
simple-watch-row = Sjå opp for rada!
simple-click = Vel ei rute.
simple-not-quite = Ikkje heilt. Prøv igjen!
simple-right = Ja! Du klarte det!
simple-right-line = Der stoppar du rada.
simple-win = Endå betre!
simple-win-line = Der vinn du først.
simple-answer = Her kan du stoppa rada!
simple-answer-line = Neste gong ser du det.
simple-well-done = Bra jobba!
simple-good-try = Godt forsøk!
simple-good-try-line = Du blir betre for kvart parti.
simple-squares = Ruter: { $squares }.
simple-show = Vis meg
simple-lesson = Øv på å stoppa
simple-play-again = Spel igjen
simple-deeper = Sjå nærare
simple-back = Enkel gjennomgang
feat-centre = Du byrja i midten.
feat-close = Du heldt deg nær den andre.
feat-pair = Du sette to saman.
feat-three = Du laga ein trear.
feat-four = Du laga ein firar.
feat-threat = Du laga ein trussel.
feat-stopped-three = Du stoppa ein trear.
feat-stopped-four = Du stoppa ein firar.
feat-stopped-row = Du stoppa ei rad.
feat-fork = Du laga to truslar på éin gong.
feat-five = Du fekk fem på rad!
feat-row = Du fekk ei heil rad!

## Openings, and what is not proved

why-uneven = No står den eine sida klart best, og motstandaren får velja.
why-more-even = { $square } hadde vore jamnare.
why-kept-strong-offer = { $name } valde dette tilbodet, men { $square } var svakare for motstandaren.
why-looks-lost = No får { $name } det svært vanskeleg.
review-looked-lost = Partiet såg allereie tapt ut
review-offer = Tilboda frå { $name }: { $grade }. Det svakaste var { $square }.
review-offer-better = { $square } hadde vore eit betre tilbod.
review-chosen-by = { $name } valde denne ruta.
