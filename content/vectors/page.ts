export default { chapter: 1 };
