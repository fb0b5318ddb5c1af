play-hint =
    /attack target:Mummy-1 aim:head
    /roll dice:Stealth +10
    /crit location:head
    /sheet show
