version: 1
variables: { очки: 0, время: 0, скорость: 3, поворот: 0, цвет: оранжевый, режим: меню }
monitors:
  - variable: цвет
    at: [60, 210]
    style: dropdown
    options: [оранжевый, зелёный, синий]
  - variable: время
    at: [5, 5]
    visible: false
  - variable: очки
    at: [5, 32]
    visible: false
stage:
  backdrops:
    - { file: ../art/ru-menu.svg, name: меню }
    - { file: ../art/ru-play.svg, name: игра }
    - { file: ../art/ru-end.svg, name: конец }
sprites:
  Фигура:
    costumes:
      - { file: ../art/box.svg, name: куб }
      - { file: ../art/ball.svg, name: шар }
      - { file: ../art/pill.svg, name: капсула }
  Ползунок:
    costumes:
      - { file: ../art/knob.svg, name: knob }
  Галочка:
    x: 90
    y: 30
    costumes:
      - { file: ../art/unticked.svg, name: нет }
      - { file: ../art/ticked.svg, name: да }
  Робот:
    variables: { прыжки: 0, vy: 0 }
    costumes:
      - { file: ../art/robot.svg, name: robot }
  Старт:
    y: -110
    costumes:
      - { file: ../art/ru-start.svg, name: ru-start }
  Ещё:
    y: -60
    visible: false
    costumes:
      - { file: ../art/ru-again.svg, name: ru-again }
