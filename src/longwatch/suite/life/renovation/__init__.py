"""Having a home built, mended or fitted out."""
