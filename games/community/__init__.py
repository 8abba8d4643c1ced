"""What surrounds the games. Each feature listens to the services, which know none of them."""
