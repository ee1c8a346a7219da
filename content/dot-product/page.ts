export default { chapter: 2 };
