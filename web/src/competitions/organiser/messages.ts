import { defineMessages } from "../../i18n";

export const useText = defineMessages({
  search: ["Search", "검색"],
  searchIn: ["Search: {within}", "검색: {within}"],
  category: ["Category", "부문"],
  allCategories: ["All categories", "모든 부문"],
  noMatch: ["Nothing matches.", "일치하는 항목이 없습니다."],
  more: ["Show more ({shown} of {count})", "더 보기({count}개 중 {shown}개)"],
  choices: ["Choices", "선택지"],
  chosen: ["{count} chosen", "{count}개 선택"],
  chosenOf: ["{count} of {most} chosen", "{most}개 중 {count}개 선택"],
  chooseMore: ["Choose {count}.", "{count}개를 고르세요."],
  nothingToChoose: ["There is nothing to choose yet.", "아직 고를 것이 없습니다."],
  searchForMore: ["Search to find the other {count}.", "나머지 {count}개는 검색해서 찾으세요."],
});
