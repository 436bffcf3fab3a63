## Dyra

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
farmer-about = Bonden spelar med full styrke, og tenkjer også når det er din tur. Desse partia tel ikkje for ratingen.
animal-level = { $name } ({ $level })

## Det dei seier

call-chick = Pip-pip
call-duck = Kvakk
call-lamb = Bæ
call-pig = Nøff
call-goat = Me-e-e
call-cow = Mø
call-horse = Vrinsk
call-owl = Hu-hu
call-farmer = Jøss
greeting-chick = Pip! Eg har akkurat lært å spela.
greeting-duck = Kvakk! No hoppar vi i det.
greeting-lamb = Bæ! Så fint at du kom.
greeting-pig = Nøff! Dette blir moro.
greeting-goat = Me-e-e! Eg kan nokre triks.
greeting-cow = Mø! Ta deg god tid.
greeting-horse = Vrinsk! Klar, ferdig, gå!
greeting-owl = Hu-hu! Vis meg kva du kan.
greeting-farmer = Velkomen til gards! Eg skal gjera mitt aller beste.
says-three = { $variant ->
    [0] { $call }! Du har ein trear!
    [1] Oi, ein trear!
    *[other] For ein fin trear!
    }
says-four = { $variant ->
    [0] { $call }! Du har ein firar!
    [1] Berre éin til, så vinn du!
    *[other] Hjelp, ein firar!
    }
says-threat = { $call }! No må eg passa på.
says-two-threats = { $variant ->
    [0] To vegar til siger. Lurt!
    [1] Oi, for eit trekk!
    *[other] Kva skal eg stoppa no?
    }
says-you-blocked = { $variant ->
    [0] Godt blokkert!
    [1] Du såg det!
    *[other] Godt sett!
    }
says-i-blocked = { $variant ->
    [0] Puh, akkurat i tide!
    [1] Det var nære på!
    *[other] Der tok du meg nesten!
    }
says-you-won = { $variant ->
    [0] { $call }! Så flink du er!
    [1] Du slo meg. Godt spela!
    *[other] Hurra for deg!
    }
says-i-won = { $variant ->
    [0] Takk for kampen!
    [1] Det var moro!
    *[other] Det er fint å spela med deg.
    }
says-draw = Ingen vann. Takk for kampen!
says-spoken = { $name } seier: { $words }
menu-remarks = Dyra snakkar

## Stigen

ladder-play = Spel mot { $name }
ladder-again = Spel mot { $name } igjen
ladder-step = { $name }, { $species }, nivå { $level }
ladder-beaten = Gull: du har vunne utan hjelp
ladder-beaten-with-help = Sølv: du har vunne med hjelp
ladder-next = Neste motstandar
ladder-new-gold = Gullmedalje!
ladder-new-silver = Sølvmedalje!
ladder-you-beat = Du slo { $name }.
