export default { chapter: 9 };
