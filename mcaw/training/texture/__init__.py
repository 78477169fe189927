"""Makes the networks that judge a texture. No photograph of a tile goes into them."""
