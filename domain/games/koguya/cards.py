"""The few cards whose text is known, by their folded names. The table declares all others."""

CANYON = "macro coil canyon"
REEDS = "resonating reeds"
SWING = "swing with grace"
TUNNEL_NODES = ("prismatic petal park", "radiating cascade", "drooping vine field")
NOT_ANOMALIES = (CANYON, REEDS, SWING, *TUNNEL_NODES)
DISCOVERIES = {"fractal lens": "inorganic", "stupidly-dense stone": "organic"}

SYMBOLS = ("square", "circle", "triangle")
PILES = ("organic", "inorganic")
