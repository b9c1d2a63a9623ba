# For rooms and looks that bring no words of their own.
spots: [on the floor, by the wall, in one corner, in the middle of the room]
rests: lies
rest: lie
