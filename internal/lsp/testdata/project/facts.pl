shape(square(Side)) :- unit(Side).
shape(area).
