import type en from './en.ts';

const md = String.raw;

export default {
  components: {
    prompt: md`
用分量來算，$\A \cdot \B$ 是什麼？
    `,
    right: md`
$a_1 b_1 + a_2 b_2$
    `,
    wrong: [
      md`
$[a_1 b_1,\ a_2 b_2]$
      `,
      md`
$a_1 b_2 + a_2 b_1$
      `,
      md`
$a_1 b_1 - a_2 b_2$
      `,
    ],
    why: '對應的分量相乘，再相加。結果是一個數。',
  },
  angle: {
    prompt: md`
用長度和夾角來算，$\A \cdot \B$ 是什麼？
    `,
    right: md`
$\norm{\A} \norm{\B} \cos\theta$
    `,
    wrong: [
      md`
$\cos\theta$
      `,
      md`
$\norm{\A} \cos\theta$
      `,
      md`
$(\norm{\A} + \norm{\B}) \cos\theta$
      `,
    ],
    why: md`
它是 $\A$ 的影子 $\norm{\A} \cos\theta$，再乘上 $\B$ 的長度。
    `,
  },
  sign: {
    prompt: md`
已知 $\A \cdot \B$ 是負的。關於它們的夾角，你能確定什麼？
    `,
    right: '大於 90°',
    wrong: ['小於 90°', '剛好是 90°', '剛好是 180°'],
    why: '只要超過直角，影子就會往後落。180° 只是其中一種情況。',
  },
  shadow: {
    prompt: md`
$\A$ 在 $\B$ 上的影子，有號長度是多少？
    `,
    right: md`
$\dfrac{\A \cdot \B}{\norm{\B}}$
    `,
    wrong: [
      md`
$\dfrac{\A \cdot \B}{\norm{\A}}$
      `,
      md`
$\dfrac{\A \cdot \B}{\norm{\A} \norm{\B}}$
      `,
      md`
$\A \cdot \B$
      `,
    ],
    why: md`
$\B$ 只負責提供方向，所以要把它的長度除掉。
    `,
  },
  itself: {
    prompt: md`
$\A \cdot \A$ 是什麼？
    `,
    right: md`
$\norm{\A}^2$
    `,
    wrong: [
      md`
$\norm{\A}$
      `,
      md`
$2\norm{\A}$
      `,
      md`
$0$
      `,
    ],
    why: md`
它是 $a_1^2 + a_2^2$，也就是還沒開根號的畢氏定理。
    `,
  },
} satisfies typeof en;
