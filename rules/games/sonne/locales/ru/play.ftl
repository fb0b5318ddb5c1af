play-hint =
    /attack target:Мумия-1 aim:голова
    /roll dice:Скрытность +10
    /crit location:голова
    /sheet show
