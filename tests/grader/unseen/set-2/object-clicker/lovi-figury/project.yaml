version: 1
variables:
  очки: 0
  время: 0
  секунды: 20
  скорость: 3
  поворот: 0
  игра: 0
  цвет: Красный
  прыжок: 0
  t: 1
monitors:
  - variable: скорость
    style: slider
    min: 1
    max: 5
    at:
      - 30
      - 135
  - variable: очки
    at:
      - 5
      - 5
    visible: false
  - variable: время
    at:
      - 360
      - 5
    visible: false
stage:
  backdrops:
    - file: ../art/lovi-figury-menu.svg
      name: menu
    - file: ../art/lovi-figury-field.svg
      name: field
    - file: ../art/lovi-figury-end.svg
      name: end
  sounds:
    - ../art/bell.wav
sprites:
  Фигура:
    visible: false
    variables:
      k: 0
    sounds:
      - ../art/pop.wav
    costumes:
      - file: ../art/cube-red.svg
        name: Красный1
      - file: ../art/cube-green.svg
        name: Зелёный1
      - file: ../art/cube-blue.svg
        name: Синий1
      - file: ../art/sphere-red.svg
        name: Красный2
      - file: ../art/sphere-green.svg
        name: Зелёный2
      - file: ../art/sphere-blue.svg
        name: Синий2
      - file: ../art/capsule-red.svg
        name: Красный3
      - file: ../art/capsule-green.svg
        name: Зелёный3
      - file: ../art/capsule-blue.svg
        name: Синий3
  Галочка:
    x: -195
    y: -56
    costumes:
      - file: ../art/box-empty.svg
        name: box-empty
      - file: ../art/box-ticked.svg
        name: box-ticked
  Цвета:
    x: 150
    y: 75
    costumes:
      - file: ../art/lovi-figury-shut-0.svg
        name: Красный
      - file: ../art/lovi-figury-shut-1.svg
        name: Зелёный
      - file: ../art/lovi-figury-shut-2.svg
        name: Синий
  Красный:
    x: 150
    y: 42
    visible: false
    costumes:
      - file: ../art/lovi-figury-option-0.svg
        name: option-0
  Зелёный:
    x: 150
    y: 9
    visible: false
    costumes:
      - file: ../art/lovi-figury-option-1.svg
        name: option-1
  Синий:
    x: 150
    y: -24
    visible: false
    costumes:
      - file: ../art/lovi-figury-option-2.svg
        name: option-2
  Старт:
    y: -105
    costumes:
      - file: ../art/lovi-figury-start.svg
        name: start
  Заново:
    y: -50
    visible: false
    costumes:
      - file: ../art/lovi-figury-again.svg
        name: again
  Прыгун:
    x: -210
    y: -140
    costumes:
      - file: ../art/frog.svg
        name: frog
