recipe: default.v1
assistant_id: cube-tutor
language: en

pipeline:
  # What is read exactly, such as notation, needs no embedding and no guess.
  - name: rasa_bot.components.cube_language.CubeLanguage
  - name: rasa_bot.components.english.BlankEnglish
  - name: SpacyTokenizer
  - name: CountVectorsFeaturizer
    use_lemma: false
  - name: rasa_bot.components.spelling.SpellingFeaturizer
  - name: rasa_bot.components.meaning.MeaningFeaturizer
  - name: rasa_bot.components.classifier.IntentClassifier
    max_iter: 300
    ranking_length: 3
  - name: FallbackClassifier
    threshold: 0.25
    ambiguity_threshold: 0
  - name: rasa_bot.components.sentiment.SentimentAnalyzer
  # This reads every message and may overrule any intent, so safety has the last word.
  - name: rasa_bot.components.screening.SafetyScreen

policies:
  - name: rasa_bot.components.rules.OneTurnRules
    enable_fallback_prediction: false
