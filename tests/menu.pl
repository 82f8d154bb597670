drink(café).
