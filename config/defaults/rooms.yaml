# For rooms and looks that bring no words of their own.
spots: [on the floor, by the wall, in one corner, in the middle of the room]
rests: lies
rest: lie
# For a GM's own objects, which may be of any size.
own_spots: [straight ahead, to the left, to the right, at the far end, close at hand, a few paces in]
