# While the tutor is closed to a student. Messages are still screened, and Get help still works.
class_paused:
  label: Eyes on your teacher
  text: Your teacher has paused the screens. Your cube will wait.
  reply: Your teacher has paused the lesson, so the cube has to wait. If something is wrong, tell me or press Get help.
