"""The simulated services. They meet only through the ports of the world."""
