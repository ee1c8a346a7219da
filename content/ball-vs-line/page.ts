export default { chapter: 5 };
