## Dyrene

animal-chick = Pip
animal-duck = Kvakk
animal-lamb = Ulla
animal-pig = Nøff
animal-goat = Bruse
animal-cow = Dagros
animal-horse = Blakken
animal-owl = Uhu
species-chick = Kylling
species-duck = And
species-lamb = Lam
species-pig = Gris
species-goat = Geit
species-cow = Ku
species-horse = Hest
species-owl = Ugle
farmer-name = Bonden
farmer-about = Bonden spiller med full styrke, og tenker også når det er din tur. Disse partiene teller ikke for ratingen.
animal-level = { $name } ({ $level })

## Det de sier

call-chick = Pip-pip
call-duck = Kvakk
call-lamb = Bæ
call-pig = Nøff
call-goat = Me-e-e
call-cow = Mø
call-horse = Vrinsk
call-owl = Hu-hu
call-farmer = Jøss
greeting-chick = Pip! Jeg har akkurat lært å spille.
greeting-duck = Kvakk! Nå hopper vi i det.
greeting-lamb = Bæ! Så fint at du kom.
greeting-pig = Nøff! Dette blir gøy.
greeting-goat = Me-e-e! Jeg kan noen triks.
greeting-cow = Mø! Ta deg god tid.
greeting-horse = Vrinsk! Klar, ferdig, gå!
greeting-owl = Hu-hu! Vis meg hva du kan.
greeting-farmer = Velkommen til gards! Jeg skal gjøre mitt aller beste.
says-three = { $variant ->
    [0] { $call }! Du har en treer!
    [1] Oi, en treer!
    *[other] For en fin treer!
    }
says-four = { $variant ->
    [0] { $call }! Du har en firer!
    [1] Bare én til, så vinner du!
    *[other] Hjelp, en firer!
    }
says-threat = { $call }! Nå må jeg passe på.
says-two-threats = { $variant ->
    [0] To veier til seier. Lurt!
    [1] Oi, for et trekk!
    *[other] Hva skal jeg stoppe nå?
    }
says-you-blocked = { $variant ->
    [0] Godt blokkert!
    [1] Du så det!
    *[other] Godt sett!
    }
says-i-blocked = { $variant ->
    [0] Puh, akkurat i tide!
    [1] Det var nære på!
    *[other] Der tok du meg nesten!
    }
says-you-won = { $variant ->
    [0] { $call }! Så flink du er!
    [1] Du slo meg. Godt spilt!
    *[other] Hurra for deg!
    }
says-i-won = { $variant ->
    [0] Takk for kampen!
    [1] Det var gøy!
    *[other] Det er fint å spille med deg.
    }
says-draw = Ingen vant. Takk for kampen!
says-spoken = { $name } sier: { $words }
menu-remarks = Dyrene snakker

## Stigen

ladder-play = Spill mot { $name }
ladder-again = Spill mot { $name } igjen
ladder-step = { $name }, { $species }, nivå { $level }
ladder-beaten = Gull: du har vunnet uten hjelp
ladder-beaten-with-help = Sølv: du har vunnet med hjelp
ladder-next = Neste motstander
ladder-new-gold = Gullmedalje!
ladder-new-silver = Sølvmedalje!
ladder-you-beat = Du slo { $name }.
