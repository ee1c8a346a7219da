export default { chapter: 4 };
