terrain-wall = стена
    .also = стены
terrain-rough = трудная местность
    .also = трудная, завал
terrain-cover = укрытие
terrain-radiation = радиация
terrain-fire = огонь
terrain-clear = очистить
    .also = стереть, пусто

grid-hex = гексы
    .also = гекс, хекс, хексы, шестиугольники
grid-square = квадраты
    .also = квадрат, клетки
