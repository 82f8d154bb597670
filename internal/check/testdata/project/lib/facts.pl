:- dynamic colour/1.
size(3).
name(Tom).
