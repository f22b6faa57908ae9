"""Labels that arrive by themselves, joined to their predictions weeks later."""
