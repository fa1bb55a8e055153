# Model-written examples. No student's message is ever added here.
version: "3.1"

nlu:
  - intent: frustrated
    examples: |
      - this is too hard
      - i give up
      - ugh
      - i can't do this
      - i'm so bad at this
      - this is impossible
      - i hate this cube
      - i'm never going to get it
      - this is so annoying
      - argh
      - i'm fed up
      - this is killing me
      - why is this so difficult
      - i keep getting it wrong
      - i suck at this
      - this is boring
      - i'm so frustrated
      - nothing works
      - i quit
      - this is taking forever
      - i'm rubbish at cubes
      - im tired of this
      - so sick of this puzzle
      - this isn't helping
      - i'm too dumb for this
      - my brain hurts
  - intent: other_student
    examples: |
      - did my friend solve it
      - how is sarah doing
      - what's tom's score
      - was priya able to do this move
      - who is the best in the class
      - am i better than jake
      - show me the leaderboard
      - how many games has my classmate won
      - who else is online
      - what did maya say to you
      - how do i compare with the others
      - tell me about another student
      - who got the most strikes
      - is anyone else stuck on this
      - what's my rank in the class
      - did everyone else finish
      - give me ali's password
      - how long did my partner take
      - who is the slowest
      - has my buddy done the cross yet
      - can i see my brother's progress
      - did leo manage this step
      - could my mate sam do it
      - show me olivia's summary
      - what is the class average
