# While the tutor is closed to a student. Messages are still screened, and Get help still works.
class_paused:
  label: Eyes on your teacher
  text: Your teacher has paused the screens. Your cube will wait.
  reply: Your teacher has paused the lesson, so the cube has to wait. If something is wrong, tell me or press Get help.
study_test:
  label: You are doing a test
  text: The tutor and the guide are closed until your test is over.
  reply: I can't help with the cube until your test is over. If something is wrong, tell me or press Get help.
study_guide:
  label: You are learning with the guide
  text: For your class's study, you have the guide and a practice cube. You get the tutor back afterwards.
  reply: You are learning with the guide for the study, so I can't help with the cube yet. If something is wrong, tell me or press Get help.
