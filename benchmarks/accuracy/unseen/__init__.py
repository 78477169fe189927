"""Two printed products and their defects, by code that shares nothing with the simulator.

They show whether the simulator flatters the product, and they can show that only while nothing is
tuned on them. So every choice here differs from the simulator's: the inks absorb and are out of
register, the print has almost no bleed, the camera is tilted and sharpens, and rollers carry the
tiles.
"""
