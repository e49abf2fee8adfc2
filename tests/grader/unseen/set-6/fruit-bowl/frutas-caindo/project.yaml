version: 1
variables: { pontos: 10 }
monitors:
  - pontos
stage:
  backdrops: [../art/praia.svg]
sprites:
  Tigela:
    y: -120
    costumes: [../art/tigela.svg]
  Fruta:
    y: 160
    costumes: [../art/cereja.svg, ../art/limao.svg]
    sounds:
      [
        { file: ../art/chirp.wav, name: oba },
        { file: ../art/splat.wav, name: errou },
        { file: ../art/wah.wav, name: perdeu },
      ]
