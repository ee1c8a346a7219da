import type en from './en.ts';

const md = String.raw;

export default {
  normal: {
    prompt: md`
下面哪一個是牆 $\B = [b_1, b_2]$ 的法向量？
    `,
    right: md`
$[-b_2,\ b_1]$
    `,
    wrong: [
      md`
$[b_2,\ b_1]$
      `,
      md`
$[-b_1,\ b_2]$
      `,
      md`
$[-b_1,\ -b_2]$
      `,
    ],
    why: md`
轉 90° 是把分量對調，再把其中一個變號。它和 $\B$ 的內積是 $-b_2 b_1 + b_1 b_2 = 0$。
    `,
  },
  reflection: {
    prompt: md`
牆的單位法向量是 $\n$。完全彈性反彈之後，速度是多少？
    `,
    right: md`
$\v - 2(\v \cdot \n)\,\n$
    `,
    wrong: [
      md`
$\v - (\v \cdot \n)\,\n$
      `,
      md`
$\v + 2(\v \cdot \n)\,\n$
      `,
      md`
$-\v$
      `,
    ],
    why: '垂直於牆的部分減一次，球就不會鑽進去；再減一次，球才會彈出來。',
  },
  'either-normal': {
    prompt: md`
反射公式裡的法向量 $\n$ 必須符合什麼條件？
    `,
    right: '長度是 1，朝哪一邊都可以',
    wrong: ['要指向球，多長都可以', '要和牆一樣長'],
    why: '法向量出現兩次。兩個負號會互相抵消，但長度錯了會被平方。',
  },
  restitution: {
    prompt: md`
恢復係數是 $e$ 時，反彈後的速度是多少？
    `,
    right: md`
$\v - (1 + e)(\v \cdot \n)\,\n$
    `,
    wrong: [
      md`
$\v - 2e\,(\v \cdot \n)\,\n$
      `,
      md`
$e\,(\v - 2(\v \cdot \n)\,\n)$
      `,
      md`
$\v - (1 - e)(\v \cdot \n)\,\n$
      `,
    ],
    why: md`
1 負責擋下往牆裡的運動，$e$ 負責回彈。沿著牆的部分不受影響。
    `,
  },
  approaching: {
    prompt: md`
球和牆重疊，$\n$ 從牆指向球。什麼時候該反彈？
    `,
    right: md`
只有 $\v \cdot \n < 0$ 時
    `,
    wrong: [
      md`
只有 $\v \cdot \n > 0$ 時
      `,
      '只要重疊，每個影格都反彈',
    ],
    why: '內積為負，表示球正在靠近。把正在離開的球也反彈，它就會卡住。',
  },
  paddle: {
    prompt: md`
擋板以速度 $\mathbf{v}_\mathrm{B}$ 移動，球的反彈該怎麼算？
    `,
    right: md`
反射 $\v - \mathbf{v}_\mathrm{B}$，再加上 $\mathbf{v}_\mathrm{B}$
    `,
    wrong: [
      md`
反射 $\v$，再加上 $\mathbf{v}_\mathrm{B}$
      `,
      md`
反射 $\v + \mathbf{v}_\mathrm{B}$，再減掉 $\mathbf{v}_\mathrm{B}$
      `,
      md`
反射 $\v - \mathbf{v}_\mathrm{B}$ 就好
      `,
    ],
    why: '從擋板上看，它就是一面固定的牆。上車，反彈，再下車。',
  },
} satisfies typeof en;
