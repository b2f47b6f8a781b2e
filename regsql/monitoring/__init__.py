"""Model monitoring: health, drift, candidate validation, the track record and warnings."""
