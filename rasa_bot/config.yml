recipe: default.v1
assistant_id: cube-tutor
language: en

importers:
  - name: rasa_bot.importer.Importer

pipeline:
  # What is read exactly, such as notation or an awaited answer, needs no encoder and no guess.
  - name: rasa_bot.components.cube_language.CubeLanguage
  - name: rasa_bot.components.english.BlankEnglish
  - name: SpacyTokenizer
  - name: rasa_bot.components.meaning.MeaningFeaturizer
  - name: rasa_bot.components.classifier.IntentClassifier
    max_iter: 300
    ranking_length: 10
  - name: rasa_bot.components.commands.Commands
  - name: rasa_bot.components.sentiment.SentimentAnalyzer
  # This reads every message and may overrule any command, so safety has the last word.
  - name: rasa_bot.components.screening.SafetyScreen

policies:
  - name: rasa_bot.components.rules.OneTurnRules
    enable_fallback_prediction: false
