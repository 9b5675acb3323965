"""What a teacher sets: lessons, quizzes and practice, their files and their topics."""
