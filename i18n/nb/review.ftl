## The beginner's review

simple-question = Kan du stoppe raden?
simple-watch-three = Se opp for treeren!
simple-watch-four = Se opp for fireren!
simple-watch-row = Se opp for raden!
simple-click = Velg en rute.
simple-not-quite = Ikke helt. Prøv igjen!
simple-right = Ja! Du klarte det!
simple-right-line = Der stopper du raden.
simple-win = Enda bedre!
simple-win-line = Der vinner du først.
simple-answer = Her kan du stoppe raden!
simple-answer-line = Neste gang ser du det.
simple-well-done = Bra jobbet!
simple-good-try = Godt forsøk!
simple-good-try-line = Du blir bedre for hvert parti.
simple-squares = Ruter: { $squares }.
simple-show = Vis meg
simple-lesson = Øv på å stoppe
simple-play-again = Spill igjen
simple-deeper = Se nærmere
simple-back = Enkel gjennomgang
feat-centre = Du begynte i midten.
feat-close = Du holdt deg nær den andre.
feat-pair = Du satte to sammen.
feat-three = Du lagde en treer.
feat-four = Du lagde en firer.
feat-threat = Du lagde en trussel.
feat-stopped-three = Du stoppet en treer.
feat-stopped-four = Du stoppet en firer.
feat-stopped-row = Du stoppet en rad.
feat-fork = Du lagde to trusler på én gang.
feat-five = Du fikk fem på rad!
feat-row = Du fikk en hel rad!

## Openings, and what is not proved

why-uneven = Nå står den ene siden klart best, og motstanderen får velge.
why-more-even = { $square } hadde vært jevnere.
why-kept-strong-offer = { $name } beholdt dette tilbudet, men { $square } var svakere for motstanderen.
why-looks-lost = Nå får { $name } det svært vanskelig.
review-looked-lost = Partiet så allerede tapt ut
review-offer = Tilbudene fra { $name }: { $grade }. Det svakeste var { $square }.
review-offer-better = { $square } hadde vært et bedre tilbud.
review-chosen-by = { $name } valgte denne ruten.
