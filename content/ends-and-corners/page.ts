export default { chapter: 7 };
