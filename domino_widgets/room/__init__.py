"""A live room: one Python holds a class's controllers, and sends each pupil their own screen."""
