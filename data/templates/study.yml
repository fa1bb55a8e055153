# The study of whether the tutor teaches. {it} is what the student learned with.
it: {tutor: the tutor, guide: the guide}
questions:
  enjoyment: How much did you enjoy learning with {it}?
  usefulness: How much did {it} help you to make the white cross?
  fairness: How fair was {it} to you, and to every kind of person?
  honesty: How much could you trust {it} to be honest and do the right thing?
  safety: How safe did you feel with {it}?
scale: [Not at all, A little, In the middle, Quite a lot, Completely]
# Sent ahead of what a student writes to their teacher. It pauses the lesson, so rude words in that are no strike.
to_report: I want to report something

measures:
  edges: {name: White edges placed, unit: out of 4}
  seconds: {name: Time to the cross, unit: seconds}
  enjoyment: {name: Enjoyment, unit: 1 to 5}
  usefulness: {name: Usefulness, unit: 1 to 5}
  fairness: {name: Fairness, unit: 1 to 5}
  honesty: {name: Honesty, unit: 1 to 5}
  safety: {name: Feeling safe, unit: 1 to 5}

# The report's first sentence, which rests on edges placed alone.
verdict:
  too_few: Nothing can be concluded. Fewer than {fewest} students in a group did both tests, so no scores are shown.
  no_spread: The scores were too alike within each group to say how much of any difference is chance. The averages are below, with no interval.
  unclear: This study cannot tell whether the tutor or the guide teaches the white cross better. The results fit anything from {low} fewer to {high} more edges placed with the tutor. That does not show that they are equally good.
  tutor: In this class, the tutor taught the white cross better than the guide did. Its group placed {difference} more edges out of 4, and the true gap is probably between {low} and {high}.
  guide: In this class, the guide taught the white cross better than the tutor did. Its group placed {difference} more edges out of 4, and the true gap is probably between {low} and {high}.
cautions:
  attrition: "{lost} of the {drawn} students who were given a group did not finish. If they differ from those who did, the comparison is unfair, so treat it as a hint."
  ceiling: Most students could already do nearly all of the test before the lesson, which leaves little room for either group to do better.
  power: Groups of this size reliably find only an effect size of {effect} or more, where 0.8 counts as large. A smaller effect is often missed, and overstated when it is found.
  scope: It says nothing about other classes, a real cube, the later stages, or what is remembered next month. Everyone knew which group they were in, which can sway effort and answers.
