-first-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] den første sida
    }
-First-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] Den første sida
    }
-second-side = { LOOK() ->
    [wood] { mark-white }
    *[paper] den andre
    }

## Turneringsopningar

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv = Soosõrv-8
opening-taraguchi = Taraguchi-10
opening-rif-line = Den eine set tre brikker, og den andre vel side. Så tilbyr { -first-side } to femtetrekk, og { -second-side } held på eitt.
opening-yamaguchi-line = Som RIF, men den som opnar, seier også kor mange femtetrekk som skal tilbydast.
opening-soosorv-line = Etter tre brikker kan de byta side. Den som set den fjerde, seier kor mange femtetrekk som skal tilbydast, og så kan de byta igjen.
opening-taraguchi-line = De kan byta side etter kvar av dei fem første brikkene, eller tilby ti femtetrekk i staden.
opening-named = Opning: { $name }
new-fouls-lose = Den som gjer eit forbode trekk, taper
new-fouls-line = Som i ei turnering. Elles blir trekket avvist, og du vel eit anna.

## Det opninga ber om

stage-within = Denne brikka skal stå innanfor dei { $side }×{ $side } rutene i midten.
stage-anywhere = Denne brikka kan stå kvar som helst.
stage-pick-side = Vel side, så går spelet vidare.
stage-deciding-on-wood = Vel side. { side-o } har neste trekk.
stage-swap = Du har { $mark }. Hald på sida di, eller byt.
stage-offers-due = { $count ->
    [one] { -First-side } skal tilby eitt femtetrekk.
    *[other] { -First-side } skal tilby { $count } femtetrekk, og { -second-side } held på eitt av dei.
    }
stage-or-ten = Du kan også halda på henne og tilby ti femtetrekk. Då byter ingen igjen.
stage-declare = Sei kor mange femtetrekk { -first-side } må tilby, frå 1 til { $most }. Di fleire, di vanskelegare får den sida det. Etterpå vel motstandaren side.
stage-offer = { $left ->
    [one] Tilby éi rute for den femte brikka.
    *[other] Tilby { $left } ruter for den femte brikka.
    } Motstandaren held på den svakaste. To tilbod kan ikkje vera spegelbilete av kvarandre.
stage-keep = Hald på eitt av tilboda. Det blir den femte brikka til motstandaren, så vel det som passar deg best.
decision-offer-ten = Tilby ti
decision-declare = Meld { $count }
square-offered = { $square }, tilbydd

## Det som vart gjort

club-chose = { $name } valde { $side }.
club-declared = { $count ->
    [one] { $name } melde eitt femtetrekk.
    *[other] { $name } melde { $count } femtetrekk.
    }
club-offered = { $name } tilbaud { $squares }.
club-kept = { $name } heldt på { $square }.
club-passed = { $name } sa pass.
club-offers-draw = { $name } tilbyr uavgjort.
club-declined-draw = { $name } vil spela vidare.
club-pass-ends = Seier du også pass, blir det uavgjort.
status-foul = { $loser } spela det forbodne trekket { $square }. { $winner } vann!
status-draw-agreed = Samde om uavgjort
status-draw-passes = Uavgjort: begge sa pass

## I trekklista

step-pass = pass
step-take = tek { $mark }
step-place-two = to til
step-declare = melder { $count }
step-offer = tilbyr { $square }
step-offer-draw = tilbyr uavgjort
step-decline-draw = spelar vidare
step-draw = uavgjort
step-waive = fri opning
note-swap = byte
note-no-swap = ikkje byte
note-sides-changed = sider bytte
note-other-offers = eller { $squares }
note-offer-count = av { $count } tilbod
note-swapped = { $name } bytte side.
note-stayed = { $name } bytte ikkje side.
note-ended-swapped = Spelarane bytte side i opninga. Partiet seier ikkje korleis.
note-offers = Tilbode: { $squares }.
step-edit = endring

## Pass og uavgjort

action-pass = Sei pass
action-offer-draw = Tilby uavgjort
action-accept-draw = Godta uavgjort
action-decline-draw = Spel vidare

## Avslag

refused-misfit = { $word } passar ikkje med opninga eller stillinga der.
refused-early-pass = Du kan seia pass når opninga er ferdig.
refused-no-opening = Det valet finst ikkje no.
refused-offered-twice = { $square } er allereie tilbydd.
refused-mirrors = { $square } er same trekket som { $other }, berre spegla eller snudd. Tilby ei anna rute.
refused-not-offered = { $square } er ikkje eitt av tilboda.
refused-draw-again = Uavgjort vart nettopp tilbydd. Gjer eit trekk først.
refused-no-draw = Ingen har tilbydd uavgjort.
refused-not-begun = Partiet har ikkje byrja enno.
refused-wrong-mode = Det går ikkje her. Gå tilbake til partiet først.
refused-wrong-game = Det finst ikkje i dette spelet.
