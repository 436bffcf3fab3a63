-first-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] den første siden
    }
-First-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] Den første siden
    }
-second-side = { LOOK() ->
    [wood] { mark-white }
    *[paper] den andre
    }

## Turneringsåpninger

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv = Soosõrv-8
opening-taraguchi = Taraguchi-10
opening-rif-line = Den ene setter tre brikker, og den andre velger side. Så tilbyr { -first-side } to femtetrekk, og { -second-side } beholder ett.
opening-yamaguchi-line = Som RIF, men den som åpner, sier også hvor mange femtetrekk som skal tilbys.
opening-soosorv-line = Etter tre brikker kan dere bytte side. Den som setter den fjerde, sier hvor mange femtetrekk som skal tilbys, og så kan dere bytte igjen.
opening-taraguchi-line = Dere kan bytte side etter hver av de fem første brikkene, eller tilby ti femtetrekk i stedet.
opening-named = Åpning: { $name }
new-fouls-lose = Den som gjør et forbudt trekk, taper
new-fouls-line = Som i en turnering. Ellers blir trekket avvist, og du velger et annet.

## Det åpningen ber om

stage-within = Denne brikken skal stå innenfor de { $side }×{ $side } rutene i midten.
stage-anywhere = Denne brikken kan stå hvor som helst.
stage-pick-side = Velg side, så går spillet videre.
stage-deciding-on-wood = Velg side. { side-o } har neste trekk.
stage-swap = Du har { $mark }. Behold siden din, eller bytt.
stage-offers-due = { $count ->
    [one] { -First-side } skal tilby ett femtetrekk.
    *[other] { -First-side } skal tilby { $count } femtetrekk, og { -second-side } beholder ett av dem.
    }
stage-or-ten = Du kan også beholde den og tilby ti femtetrekk. Da bytter ingen igjen.
stage-declare = Si hvor mange femtetrekk { -first-side } må tilby, fra 1 til { $most }. Jo flere, jo vanskeligere får den siden det. Etterpå velger motstanderen side.
stage-offer = { $left ->
    [one] Tilby én rute for den femte brikken.
    *[other] Tilby { $left } ruter for den femte brikken.
    } Motstanderen beholder den svakeste. To tilbud kan ikke være speilbilder av hverandre.
stage-keep = Behold ett av tilbudene. Det blir den femte brikken til motstanderen, så velg det som passer deg best.
decision-offer-ten = Tilby ti
decision-declare = Meld { $count }
square-offered = { $square }, tilbudt

## Det som ble gjort

club-chose = { $name } valgte { $side }.
club-declared = { $count ->
    [one] { $name } meldte ett femtetrekk.
    *[other] { $name } meldte { $count } femtetrekk.
    }
club-offered = { $name } tilbød { $squares }.
club-kept = { $name } beholdt { $square }.
club-passed = { $name } sa pass.
club-offers-draw = { $name } tilbyr uavgjort.
club-declined-draw = { $name } vil spille videre.
club-pass-ends = Sier du også pass, blir det uavgjort.
status-foul = { $loser } spilte det forbudte trekket { $square }. { $winner } vant!
status-draw-agreed = Enige om uavgjort
status-draw-passes = Uavgjort: begge sa pass

## I trekklisten

step-pass = pass
step-take = tar { $mark }
step-place-two = to til
step-declare = melder { $count }
step-offer = tilbyr { $square }
step-offer-draw = tilbyr uavgjort
step-decline-draw = spiller videre
step-draw = uavgjort
step-waive = fri åpning
note-swap = bytte
note-no-swap = ikke bytte
note-sides-changed = sider byttet
note-other-offers = eller { $squares }
note-offer-count = av { $count } tilbud
note-swapped = { $name } byttet side.
note-stayed = { $name } byttet ikke side.
note-ended-swapped = Spillerne byttet side i åpningen. Partiet sier ikke hvordan.
note-offers = Tilbudt: { $squares }.
step-edit = endring

## Pass og uavgjort

action-pass = Si pass
action-offer-draw = Tilby uavgjort
action-accept-draw = Godta uavgjort
action-decline-draw = Spill videre

## Avslag

refused-misfit = { $word } passer ikke med åpningen eller stillingen der.
refused-early-pass = Du kan si pass når åpningen er ferdig.
refused-no-opening = Det valget finnes ikke nå.
refused-offered-twice = { $square } er allerede tilbudt.
refused-mirrors = { $square } er samme trekk som { $other }, bare speilet eller snudd. Tilby en annen rute.
refused-not-offered = { $square } er ikke et av tilbudene.
refused-draw-again = Uavgjort ble nettopp tilbudt. Gjør et trekk først.
refused-no-draw = Ingen har tilbudt uavgjort.
refused-not-begun = Partiet har ikke begynt ennå.
refused-wrong-mode = Det går ikke her. Gå tilbake til partiet først.
refused-wrong-game = Det finnes ikke i dette spillet.
