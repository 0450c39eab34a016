"""Drawing a closed web from a seed: invented things, what the user needs of them, and the pages that tell it."""
