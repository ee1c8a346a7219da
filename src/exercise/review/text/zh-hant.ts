import type en from './en.ts';

export default {
  heading: '複習',
  shortHeading: '往下讀之前',
  shortIntro: '這 {count} 題全部答對，才能跳出這個迴圈。答錯的題目會再繞回來。',
  choose: '要複習哪幾章？',
  due: '{count} 題該複習',
  unseen: '{count} 題沒做過',
  upToDate: '都複習過了',
  start: '開始',
  loading: '正在載入題目…',
  chooseOne: '請至少選一章。',
  failed: '題目載入失敗。請檢查網路連線，再試一次。',
  toGo: '還剩 {count} 題',
  from: '出自：{chapter}',
  comesBack: '這題等一下會再出現。',
  next: '下一題',
  stop: '先到這裡',
  done: '記住了！',
  score: '{count} 題裡，有 {firstTry} 題一次就答對。',
  nextDue: '下一次複習：{when}。',
  again: '再來一輪',
} satisfies typeof en;
