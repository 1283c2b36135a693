"""What every feature of the club uses: errors, time, ids, pub/sub, limits and text."""
